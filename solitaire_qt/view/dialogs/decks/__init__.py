"""Select Deck: the faces, the backs and the table."""
