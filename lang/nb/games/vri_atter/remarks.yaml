# What any character may say at each kind of moment: at its `own`, and at a `person`'s.

eights_turn:
  own: ["Vri og vreng!", "Snurr rundt!", "Simsalabim!", "Hokus pokus!"]
  person: ["Nå ble jeg svimmel!", "For en vri!", "Du tryller!", "Rundt og rundt!"]

eights_twin:
  own: ["Tvillinger!", "Maken til maken!", "De ligner!"]
  person: ["Godt sett!", "Du fant maken!", "Skarpe øyne!"]

eights_one_left:
  own: ["Snart i mål!", "Nå er det spennende!", "Nesten tom!"]
  person: ["Du er nesten i mål!", "Nå skjelver jeg!", "Oi, så få kort!"]

eights_draw:
  own: ["Mer å holde på!", "Hånda vokser!", "Enda mer å bære!"]
