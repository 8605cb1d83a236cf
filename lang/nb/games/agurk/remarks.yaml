# What any character may say at each kind of moment: at its `own`, and at a `person`'s.

agurk_trick:
  own: ["Det tar jeg!", "Kom til meg!", "Mitt stikk!"]
  person: ["Det var høyt!", "Der tok du det!", "For et kort!"]

agurk_last:
  own: ["Æsj, så surt!", "Det smaker agurk!", "Sylteagurk!", "Knask, knask."]
  person: ["Det var surt.", "Dumme siste stikk!", "Agurk er sunt, da."]

agurk_dodge:
  own: ["Puh, jeg slapp!", "Ingen agurk til meg!", "Det gikk bra!"]
  person: ["Du slapp unna!", "Ingen agurk til deg!", "Du smatt forbi!"]
