configuration:
  engine:
    name: Talegjenkjenning
    description: >-
      ask tilbyr Whisper på tilleggets nettside. vosk er innebygd og kan bare kortsnakk.
      auto legger til Whisper, som også skriver ned annet
      snakk; whisper stoler på den med trekkene også. Whisper er en nedlasting på omtrent 300 MB.
  voice:
    name: Stemme
    description: >-
      ask tilbyr Piper på tilleggets nettside.
      espeak er innebygd og robotaktig. piper er mer naturlig, og lastes ned én gang.
  phones:
    name: Kortene på telefonen
    description: >-
      Gir hvert rom en bordside som telefoner i hjemmenettet kan bli med på. Den hemmelige lenken
      står på tilleggets nettside når rommet har spilt.
  allow_hosts:
    name: Andre navn på sidene
    description: Ruterens navn på Home Assistant, eller adressen til en proxy foran sidene.
network:
  10751/tcp: Sidene, for kort på telefonen
