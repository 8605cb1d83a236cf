# A first lesson. table.yaml explains the notation.
intents:
  lesson:
    - sentences:
        - "lær meg"
        - "lær meg [å spille] {game}"
        - "(lær meg å spille|lær oss [å spille] {game}|kan du lære meg [å spille] {game})"
        - "jeg vil (øve|øve på {game}|lære {game})"
  end_lesson:
    - sentences: ["slutt å øve", "jeg vil (ikke øve [mer]|spille på ordentlig)"]
