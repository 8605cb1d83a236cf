# What the voice needs to know of Norwegian, and what is said when sound fails.

# Language tags by which speech engines list a Norwegian voice.
languages: [nb, "no", nob]
piper_voice: no_NO-talesyntese-medium

whisper:
  language: "no"
  # The National Library's model, and a general one in case that cannot be had.
  models: [NbAiLab/nb-whisper-base, openai/whisper-base]
  # To punctuate a sentence as Whisper would: how a question begins, and what follows «Petter,».
  question_words: [har, kan, hva, hvem, hvor, hvilke, hvordan, er, skal]
  after_a_name: [har, kan, gi, jeg]

# The offer to fetch them both. {gain}, {terms} and {name} are those of the parts that it is about.
upgrade:
  parts:
    # The sizes are the downloads, with the Python packages.
    piper:
      name: Piper
      gain: snakke med naturlig stemme
      terms: Piper med norsk stemme (130 MB, lisens GPL, MIT og CC0)
    whisper:
      name: NB-Whisper
      gain: høre bedre
      terms: NB-Whisper (330 MB, lisens Apache 2.0)
  and: " og "
  question: Jeg kan {gain}. Skal jeg laste ned {terms}? Dere kan spille imens, og etterpå virker alt uten nett.
  type: "Skriv ja eller nei:"
  agree: Ja, last ned
  decline: Nei takk
  declined: Greit. Hvis dere ombestemmer dere, kjør «kortspill models setup».
  starting: Jeg henter {name}.
  installing: Installerer {name} …
  fetching: "Laster ned {name}: {percent} %"
  preparing: Gjør klar {name} …
  ready: Nå kan jeg {gain}.
  stand_in: "{name} var ikke å få, så jeg lytter med OpenAIs Whisper i stedet."
  failed: Jeg fikk ikke satt opp {name}, så vi spiller uten. Jeg spør igjen neste gang.

# For `kortspill doctor`: what it says, and what it asks the user to read.
doctor:
  greeting: Hei! Skal vi spille kort?
  names: [Kari, Petter, Åse]
  sentences:
    hopp-i-havet:
      - Petter, har du noen knekter?
      - Har du sjuere, Åse?
      - Hopp i havet!
      - Ja, jeg har to.
      - Kari, kan jeg få damene dine?
      - Hva er stillingen?
    agurk:
      - Jeg legger kongen.
      - Åtte.
      - Legg det laveste.
      - Hvilke kort har jeg?

# Whole words that eSpeak NG says wrongly as they are spelled. Piper gets those that piper.yaml lacks.
espeak_respellings:
  agurk: a-gurk
  agurken: a-gurken
  agurker: a-gurker
  deg: dei
  havet: have
  kort: kårt
  korta: kårta
  kortene: kårtene
  kortet: kårte
  kortspill: kårt-spill
  meg: mei
  og: å
  sommerfugl: såmmerful
  sommerfuglen: såmmerfulen
  sommerfuglene: såmmerfulene
  sommerfugler: såmmerfuler
  også: åsså
  poeng: po-eng
  poengene: po-engene
  seg: sei
  spillet: spille
  stikket: stikke
  toer: to-er
  toere: to-ere
  toeren: to-eren
  toerne: to-erne

# One for each fault. The remedy is that for the system, or else the one under `any`.
notices:
  no_library:
    text: "Jeg får ikke lastet alt som lyden trenger på denne maskinen, så vi spiller med tekst. Dette mangler: {detail}."
    any: Kjør «kortspill doctor» for å se hva dere kan gjøre.
  no_portaudio:
    text: Jeg får ikke brukt mikrofon eller høyttaler, for lydbiblioteket PortAudio mangler. Vi spiller videre med tekst.
    linux: Installer det med «sudo apt install libportaudio2».
    any: Installer det med «pip install --force-reinstall sounddevice».
  no_microphone:
    text: Jeg finner ingen mikrofon som virker, så dere må skrive.
    linux: Koble til en mikrofon, velg den i lydinnstillingene, og start spillet igjen.
    darwin: Koble til en mikrofon, og gi terminalen tilgang under Systeminnstillinger, Personvern og sikkerhet, Mikrofon.
    win32: Koble til en mikrofon, og gi skrivebordsapper tilgang under Innstillinger, Personvern og sikkerhet, Mikrofon.
    any: Koble til en mikrofon, og start spillet igjen.
  unknown_microphone:
    text: Jeg finner ikke mikrofonen du valgte, så dere må skrive.
    any: "Disse finnes: {detail}."
  microphone_lost:
    text: Mikrofonen ble borte, så nå må dere skrive.
    any: Koble den til igjen, og fortsett med «kortspill play --resume --voice».
  no_speaker:
    text: Jeg finner ingen høyttaler som virker, så jeg skriver i stedet.
    any: Koble til en høyttaler, velg den i lydinnstillingene, og start spillet igjen.
  unknown_speaker:
    text: Jeg finner ikke høyttaleren du valgte, så jeg skriver i stedet.
    any: "Disse finnes: {detail}."
  speaker_lost:
    text: Høyttaleren ble borte, så nå skriver jeg i stedet.
    any: Koble den til igjen, og start spillet med «--resume» for å fortsette med lyd.
  no_engine:
    text: Jeg kan ikke snakke, for talesyntesen mangler. Jeg skriver i stedet.
    linux: Installer den med «sudo apt install espeak-ng».
    win32: Installer Microsoft Visual C++ Redistributable, som den trenger.
    any: Installer kortspill på nytt.
  no_voice:
    text: Jeg finner ingen norsk stemme, så jeg skriver i stedet.
    linux: Installer en med «sudo apt install --reinstall espeak-ng espeak-ng-data».
    darwin: Last ned stemmen Nora under Systeminnstillinger, Tilgjengelighet, Opplest innhold.
    win32: Legg til stemmen Jon under Innstillinger, Tid og språk, Tale.
    any: Installer eSpeak NG.
  engine_failed:
    text: Talesyntesen svarer ikke, så nå skriver jeg i stedet.
    any: Kjør «kortspill doctor» for å finne feilen.
  no_piper:
    text: Jeg får ikke brukt Piper-stemmen, så jeg prøver den vanlige.
    any: Kjør «pip install piper-tts» og «kortspill models fetch piper».
  no_whisper:
    text: Jeg får ikke brukt Whisper, så jeg lytter med den vanlige talemodellen.
    any: Kjør «kortspill doctor» for å finne feilen.
  cannot_hear:
    text: Talegjenkjenningen sviktet, så nå må dere skrive.
    any: Kjør «kortspill doctor» for å finne feilen.
  cannot_write:
    text: Jeg får ikke skrevet mer lyd til {detail}, så nå skriver jeg bare tekst.
    any: Se etter om disken er full.
