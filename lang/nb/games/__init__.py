"""Each game's own words, in a folder that is named as its package is."""
