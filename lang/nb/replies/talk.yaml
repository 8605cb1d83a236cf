# Talk round the game. The wordings of a `chat_` come in turn, and each must be true at any table.

chat_greet: ["Hei! Så fint at du er her.", "Hei på deg!", "Hallo! Jeg er klar."]
chat_thanks: ["Bare hyggelig!", "Ingen årsak.", "Det var så lite."]
chat_accuse:
  - "Nei da. Når jeg spiller, ser jeg aldri kortene dine."
  - "Jeg jukser ikke. Jeg husker bare det som blir sagt og lagt."
  - "Det kan kjennes sånn. Men jeg velger aldri hvem som får hva."
referee_cannot_cheat: "Jeg ser ingen kort. Har jeg hørt feil, kan dere si «angre»."
chat_upset: ["Så leit. Si «pause» hvis du vil hvile litt.", "Det er lov å bli lei seg. Vi tar det med ro."]
chat_bored: ["Vil du heller noe annet, kan du si «nytt spill».", "Vi kan godt ta en pause. Da sier du «pause»."]
chat_losing: ["Det skjønner jeg. Mye er flaks, og flaksen kan snu.", "Alle har uflaks iblant. Du kan si «gi meg et tips»."]
chat_about:
  - "Jeg er et dataprogram som spiller kort. Jeg er ikke et menneske."
  - "Jeg er kortbordet, et dataprogram. Kort er det eneste jeg kan."
only_card_games: "Det spillet kan jeg ikke."
move_of_other_game: "Det sier vi i {others:game}. Nå spiller vi {game:game}."
let_it_be: ["Greit, da lar jeg det være.", "Da gjør jeg ikke det."]
glad: ["Så fint å høre!", "Det var godt å høre!"]
partly_understood: "Resten skjønte jeg ikke, eller det passet ikke nå."

why_nothing: "Det har ikke skjedd noe jeg kan forklare ennå."
why_most: "Den som samler flest, vinner. Det var {winners}."
why_fewest: "Den som har færrest straffepoeng, vinner. Det var {winners}."

define_J: "Knekten har en J i hjørnet, og kommer etter tieren."
define_Q: "Damen har en Q i hjørnet, og kommer etter knekten."
define_K: "Kongen har en K i hjørnet, og kommer etter damen."
define_A: "Esset har en A i hjørnet, og kommer etter kongen."
define_number: "{rank:a} er et kort med tallet {rank:name} på."
define_spar: "Spar er det svarte merket som ligner et spisst blad."
define_hjerter: "Hjerter er det røde merket som ser ut som et hjerte."
define_ruter: "Ruter er den røde firkanten som står på spissen."
define_kløver: "Kløver er det svarte merket med tre runde blader."
define_joker: "Jokeren er et ekstra kort. Vi spiller uten jokere."
define_stikk: "Et stikk er kort du vinner og legger til side."
define_par: "Et par er to kort med samme verdi, som to konger."
define_havet: "Havet er kortene vi trekker fra i Hopp i havet."
define_agurk: "I spillet Agurk får du agurk av for mange straffepoeng."
define_poeng: "Poeng er det vi teller for å se hvem som vinner."
define_runde: "En runde varer fra kortene deles ut til de er spilt."

nobody_seated: "Ingen er med ennå. Si for eksempel «vi er mamma og pappa»."
not_playing: "{name} er ikke med."
removed: "Da er ikke {name} med lenger."
renamed: "Greit, {old} heter nå {new}."
rename_whom: "Hvem gjelder det? Si navnet jeg bruker nå, og så «heter {name}»."
age_of_whom: "Jeg husker bare alderen til folk som er med. Si først hvem som spiller."
offer_child_seat: "Skal {player} få barneplass, med store kort og ekstra hjelp?"
who_is_the_child: "Hvem av dere er barnet? Si for eksempel «{name} er barnet»."
cannot_hear_name: "Navnet {name} klarer jeg ikke å høre. Skriv et kallenavn, som «kall {name} for Bamse»."
confirm_reset: "Skal jeg glemme alle seirene, og telle fra null?"
tally_reset: "Nå teller jeg fra null."

louder: "Da snakker jeg høyere."
quieter: "Da snakker jeg lavere."
loudest: "Høyere kan jeg ikke snakke. Prøv å skru opp høyttaleren."
quietest: "Lavere enn dette kan jeg ikke snakke."
sound_effects_on: "Da er lydeffektene på skjermen slått på."
sound_effects_off: "Da er lydeffektene på skjermen slått av."

# To what a child cries out, and to a card that is named by its looks.
cry_glad: ["Hurra!", "Jippi!", "Så gøy!"]
cry_won: "Ja, {winners} vant! Hurra!"
cry_lost: "Denne gangen var det {winners} som vant."
cry_not_over: "Ikke ennå. Spillet er ikke slutt."
cry_calls: "Jeg er her, jeg også."
cry_points: "Jeg ser ikke hva du peker på."
cry_stuck: ["Det går fint.", "Vi tar det sammen."]
no_such_look: "Du har ikke noe sånt kort."
several_look_so: "Du har flere sånne."
which_rank_of: "Mener du {ranks:or the}?"
which_card_of: "Mener du {cards:or}?"
