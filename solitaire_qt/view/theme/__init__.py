"""How the cards, the table and the icons look: the bundled art, and the player's own."""
