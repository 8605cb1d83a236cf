# What each sticker is called, and what it is given for.

fish: [en fisk, å fiske like kort]
key: [en nøkkel, å huske et spørsmål]
clover: [en firkløver, å få napp i havet]
boat: [en båt, å spørre om riktig kort]
whale: [en hval, å fiske like kort fire ganger]
