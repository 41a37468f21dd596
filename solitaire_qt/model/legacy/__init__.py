"""What the first release offered for making games in Python, built on today's vocabulary.

Programs reach these by their old paths, through `old_names`. Nothing new should use them.
"""
