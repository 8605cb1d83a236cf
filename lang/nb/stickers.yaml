# What each sticker is called, and what it is given for. Each game has a file of its own.

star: [en stjerne, å spille et helt spill]
trophy: [en pokal, å vinne]
heart: [et hjerte, å spille sammen med noen]
balloon: [en ballong, å spille tre spill]
rainbow: [en regnbue, å prøve alle spillene]
cake: [en kake, å spille ti spill]
