# A first lesson. table.yaml explains the notation.
intents:
  lesson:
    - sentences:
        - "lær meg"
        - "(lær|kan du lære) meg [å spille] [{game}]"
        - "lær oss [å spille] {game}"
        - "jeg vil (øve|øve på {game}|lære {game})"
  end_lesson:
    - sentences: ["slutt å øve", "hopp over øvingen", "jeg vil (ikke øve [mer]|spille på ordentlig)"]
