# What each sticker is called, and what it is given for.

top: [en snurrebass, å vri med en åtter]
kite: [en drage, å legge samme verdi oppå]
ice: [en is, å ha ett kort igjen]
