# What each sticker is called, and what it is given for.

cucumber: [en glad agurk, å slippe unna siste stikk]
strawberry: [et jordbær, å ta et stikk]
umbrella: [en paraply, å slippe unna to ganger]
