# The web pages. A game's drawing has its own words, in web.yaml in the game's folder.

page:
  title: Kortspill
  offline: Ingen kontakt med bordet. Prøver igjen …
  gone: Denne lenken gjelder ikke lenger. Skann koden på bordet en gang til.
  table_is_gone: Bordet har fått ny lenke. Den står der du fant den forrige, i terminalen eller i Home Assistant.
  close: Lukk
  sheet: Poeng, runde for runde

  # Joining.
  who_are_you: Hvem er du?
  me: Meg
  taken: Opptatt
  new_name: Ny spiller
  your_name: Skriv navnet ditt
  join: Bli med
  hello: Hei, {name}!
  waiting: Venter på ja fra bordet …
  scan: Skann og bli med
  code: QR-kode for å bli med
  other_addresses: Virker ikke koden?
  same_network: Telefonen må være på samme nett som datamaskinen. Du kan også prøve en annen adresse.
  needs_lan: Vil dere ha kortene på hver deres telefon? Start på nytt med --lan.
  no_network: Datamaskinen er ikke koblet til et nett, så telefonene finner den ikke. Koden kommer når nettet er der.
  leave: Forlat plassen
  go_away: Jeg går fra bordet
  not_me: Jeg er ikke {name}

  # Phones and televisions.
  devices: Telefoner og TV
  open_on_television: "Åpne denne adressen på TV-en:"
  television_code: Koden på TV-en
  pair: Koble til
  unpair: Koble fra TV-en
  new_phone_for: Bytt telefon for {name}
  new_links: Nye lenker
  pairing: Vis bordet på denne skjermen
  how_to_pair: Trykk på «Telefoner og TV» på bordet, og skriv inn koden.
  pairing_is_not_joining: Skal du spille herfra? Skann QR-koden på bordet i stedet.
  no_game_yet: Snart begynner spillet

  # Setting up.
  which_game: Hva skal vi spille?
  who_plays: Hvem er med?
  house_rules: Husregler
  all_rules: Velg reglene selv
  name: Navn
  add: Legg til
  add_named: Legg til {name}
  play_against: "Spill mot {name}, {level}"
  album: Klistremerker
  not_earned: "Plass til {name}"
  add_computer: Datamaskin
  remove: Ta bort {name}
  adult: Voksen
  child: Barn
  easy: Lett
  normal: Middels
  hard: Vanskelig
  real_cards: Vi har ekte kort
  start: Start spillet
  new_game: Nytt spill
  back_to_game: Tilbake til spillet
  alone: Kommer det ingen flere, blir datamaskinen med.
  go_on_with: Fortsett {game}
  older_games: Eldre spill
  next_game: Du er med fra neste spill.
  waits: "Med fra neste spill: {names}"
  tally: "Seire: {wins}"

  # Real cards and the score sheet.
  cell: "{name}, runde {round}"
  number: Tall
  minus: Minus
  erase: Slett siste siffer
  write_it: Skriv
  strike: Stryk tallet
  is_it_so: "{say}. Stemmer det?"
  it_is: Ja

  # The table and the seats.
  players: Spillere
  middle: På bordet
  hand: Kortene dine
  more_cards: Vis flere kort
  moves: Det du kan gjøre
  said: Det som er sagt
  meanwhile: "Mens du var borte:"
  tools: Hjelp og valg
  has_turn: Har turen.
  has_won: Vant!
  away: Datamaskinen spiller.
  playable: "{card}, kan brukes"
  choose_player: Hvem vil du spørre?
  choose_suit: Hvilken farge?
  choose_move: Hva vil du gjøre?
  cancel: Avbryt
  paused: Pause
  play_here: Spill her
  play_here_as: Spill her som {name}
  to_table: Til bordet
  about_seat: Plassen til {name}
  new_phone: Bytt telefon
  stand_in: La datamaskinen spille
  is_back: "{name} er tilbake"

  # What needs a yes.
  claim: En telefon vil ha plassen til {name}.
  agree: Ja, det er greit
  decline: Nei
  withdraw: Glem det

  # A child's page.
  hold_to_unlock: "For voksne: Hold låsen inne i to sekunder."
  back_to_cards: Til kortene til {name}
  tap_a_picture: Trykk på et av bildene.
  tap_yes_or_no: Grønn knapp er ja, og rød er nei.
  tap_a_card: Trykk på et kort som lyser.
  tap_by_the_hand: Trykk der hånda peker.
  tap_a_game: Trykk på spillet du vil spille.
  tap_the_button: Trykk på knappen «{name}».
  wait_for: Nå venter vi på {name}.
  wait: Vent litt.

  # Sound.
  start_effects: Slå på lydeffektene
  stop_effects: Slå av lydeffektene
  start_sound: Slå på lyden
  stop_sound: Slå av lyden
  upgrade: Bedre stemme og hørsel
  talk: Snakk
  heard: "Jeg hørte: {text}"
  no_microphone: Jeg får ikke brukt mikrofonen. Gi siden lov i nettleseren, og prøv igjen.
  write: Skriv noe
  send: Send
  more: Mer

  # Buttons.
  hint: Tips
  undo: Angre
  redo: Gjør om
  repeat: Gjenta
  read_hand: Les opp kortene mine
  table: Hva ligger på bordet?
  score: Hvem leder?
  rules: Reglene
  pause: Pause
  learn_voice: Lær stemmen min
  tap_to_talk: Hold inne mikrofonen, og si ordet.
  lesson: Lær meg
  practice: Øving
  end_lesson: Slutt å øve

# When the page's scripts cannot say it themselves.
faults:
  too_old: Denne nettleseren er for gammel til Kortspill. Oppdater den, eller bruk en annen skjerm. Den trenger iOS 15.4, Safari 15.4 eller Chrome 94.
  failed: Noe gikk galt med siden.
  no_scripts: JavaScript må være slått på.
  reload: Last siden på nytt

refusals:
  wrong_link: Denne lenken gjelder ikke. Skann koden på bordet for å bli med.
  foreign_host: Bordet svarer ikke på dette navnet (Host). Bruk adressen i koden, eller start med --allow-host og navnet.
  foreign_origin: Dette kom ikke fra bordets egen side (Origin).
  not_from_here: Det kan ikke gjøres fra denne siden.
  junk: "Forespørselen er ugyldig: {field}."
  too_much: Det ble for langt.
  talk_too_long: Du kan snakke i høyst {seconds} sekunder om gangen.
  too_fast: Det går for fort. Vent litt.
  too_many_pages: Denne lenken er åpen på {most} sider allerede. Lukk en av dem.
  busy: Bordet er opptatt. Prøv igjen om litt.
  too_late: Det kom for sent. Spillet har gått videre.
  not_seated: Du er ikke med i dette spillet.
  seat_taken: Plassen til {name} er opptatt. Velg «Telefoner og TV» og «Bytt telefon» først.
  seat_claimed: En annen telefon har alt bedt om plassen til {name}.
  seat_refused: Bordet sa nei til å gi deg plassen til {name}.
  wrong_code: Ingen TV viser den koden nå. Se på TV-en, og prøv igjen.
  too_many_guesses: Det ble for mange feil koder. Vent et minutt.
  too_many_codes: For mange skjermer venter på ja fra bordet. Lukk en av dem.
  table_full: Det er ikke plass til flere.
  bad_name: "{why}"
  cannot_hear: Jeg får ikke hørt etter nå. Du kan trykke eller skrive i stedet.
  cannot_speak: Jeg har ingen stemme nå, men det jeg sier, står på skjermen.

terminal:
  table: "Bordet: {link}"
  other_screen: "Bordet på en annen skjerm: {link}"
  television: "På TV-en: {link}"
  join: "Bli med fra telefonen: {link}"
  no_network: Datamaskinen er ikke koblet til et nett, så telefonene finner den ikke. Koden kommer når nettet er der.
  needs_https: Vil dere snakke inn i telefonene? Start på nytt med --lan --https.
  stop: Avslutt med Ctrl-C. Spillet blir lagret underveis.
