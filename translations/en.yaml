configuration:
  engine:
    name: Recogniser
    description: >-
      vosk is built in, and knows only card talk. auto adds Whisper, which also writes down other
      talk; whisper trusts it with moves too. Whisper is a download of about 300 MB.
  voice:
    name: Voice
    description: espeak is built in, and robotic. piper is more natural, and is downloaded once.
