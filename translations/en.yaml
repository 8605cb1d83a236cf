configuration:
  engine:
    name: Recogniser
    description: >-
      ask offers Whisper under Open web UI. vosk is built in, and knows only card talk.
      auto adds Whisper, which also writes down other
      talk; whisper trusts it with moves too. Whisper is a download of about 300 MB.
  voice:
    name: Voice
    description: >-
      ask offers Piper under Open web UI.
      espeak is built in, and robotic. piper is more natural, and is downloaded once.
  phones:
    name: Hands on phones
    description: >-
      Gives each room a table page that phones in the home network can join. Its secret link is under
      Open web UI, once the room has played.
  allow_hosts:
    name: Other names for the pages
    description: Your router's name for Home Assistant, or the URL of a proxy in front of the pages.
network:
  10751/tcp: The pages, for hands on phones
