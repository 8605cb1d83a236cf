# What each sticker is called, and what it is given for.

socks: [to sokker, å trekke et par]
buoy: [en badering, å slippe unna Svarteper]
cherries: [to kirsebær, å trekke tre par]
