# What is said in Svarteper. ../../replies/table.yaml explains the notation.

# The play. Nothing here may differ with a card that is hidden.
maid_dealt_pairs: "{player} legger ned par i {ranks:plural}."
maid_prompt: "Trekk fra {target:object}, som har {cards}."
maid_first_prompt_child: "Trekk fra {target:object}!"
maid_prompt_child: "Trekk!"
maid_example: "Si for eksempel «den første», «den i midten» eller bare «trekk»."
maid_own_pair: ["{player} fikk par i {rank:plural}!", "Det ble par i {rank:plural}!"]
maid_pair: "{player} trekker fra {target:object}, og får par i {rank:plural}."
maid_no_pair: "{player} trekker fra {target:object}, men får ikke par."
maid_own_no_pair: ["Ikke par.", "Det ble ikke par."]
maid_computer_draws: "{player} trekker fra {target:object}."
maid_computer_pair: ["{player} får par.", "{player} finner {rank:the_plural}."]
maid_computers_pairs: "De andre får {pairs:pairs}."
maid_safe: ["{players} er ferdig!", "{players} er i mål!"]
maid_lost: "{player} sitter igjen med Svarteper!"
praise_maid_pair: ["Du fant {found}!", "Du fikk {found}!"]
praise_maid_safe: ["Du ble kvitt alle kortene!", "Du slapp unna Svarteper!"]
lesson_maid_goal: "Pass deg for Svarteper!"

# For one person only.
maid_drew: "Du trakk {card:briefly}."
maid_taken: "{player} tok {card:briefly}."
maid_you_have_him: "Du har Svarteper."
maid_you_lack_him: "Du har ikke Svarteper."

# Help and refusals.
maid_options: "Si «trekk», eller velg ett av kortene. {target} har {cards}."
maid_any_will_do: "Her er det bare flaks. Trekk et kort fra {target:object}."
maid_no_such_card: "{target} har bare {cards}."
maid_wrong_neighbour: "Du må trekke fra {target:object}, som sitter til høyre for deg."
move_svarteper: "Trekk kort nummer {position}"
suggestion_svarteper: "Trekk kort nummer {position}."
choices_svarteper: "Vil du trekke kort nummer {position}?"
undone_svarteper: "{player} trekker på nytt, men får det samme kortet."
review_svarteper: "Du trakk kort nummer {position}."
review_better_svarteper: "Jeg ville trukket kort nummer {position}."
advice_all_backs_alike: ["Alle kortene er like på baksiden."]
maid_why_pair: "{player} hadde to {rank:plural}. To like legges ned."
maid_why_safe: "{player} har ingen kort igjen, og kan ikke tape."
maid_why_lost: "{player} satt igjen med Svarteper. Da vinner alle de andre."
define_J_svarteper: "Svarteper er det eneste kortet uten make. Ingen vil ha ham."
define_poeng_svarteper: "Her teller vi ikke poeng. Det gjelder å slippe Svarteper."
define_stikk_svarteper: "Det er ingen stikk i Svarteper, bare par."

# Setting up, and the screen.
house_rule_pairs: "Vi spiller med {pairs:pairs}."
shortcut_pairs: "med {pairs:pairs}"
bad_pairs: "Det går ikke. Vi trenger fra {least} til {most} par, så det rekker til alle."
too_many_for_svarteper: "To kan spille på lag. Si for eksempel «mamma og pappa deler en hånd»."
maid_screen_pairs_left: "par igjen: {count}"
maid_screen_draw_from: "Trekk fra {target:object}"
maid_screen_enter: "Enter: trekk et kort"

# With real cards.
maid_referee_pack: "Finn {pairs:pairs} uten knekter. Ta med spar knekt, som er Svarteper."
maid_referee_deal: "{dealer} stokker og deler ut alle kortene."
referee_set_up_svarteper: "Legg ned parene. Si fra når noen er ferdig."
referee_help_svarteper: "Si hvem som er ferdig, eller hvem som tapte. Tar jeg feil, kan dere si «angre»."
lesson_referee_svarteper: "Trekk et kort fra den til høyre for deg."
maid_form_safe: "Noen er ferdig"
maid_form_lost: "Hvem tapte?"
maid_form_other_loser: "En annen tapte"
maid_referee_tell: "Si fra når noen er ferdig."
maid_referee_who_lost: "Hvem satt igjen med Svarteper?"
maid_referee_is_it_over: "Er spillet slutt?"
maid_referee_mend_loser: "Skal jeg rette det til at {player} tapte?"
maid_say_safe: "Jeg har ingen kort igjen"
maid_no_points: "Vi teller ikke poeng. Det gjelder å slippe Svarteper."

# The rules.
overview_svarteper: "I Svarteper trekker vi kort fra hverandre, og samler par."
rules_svarteper: "Vi deler ut {pairs:pairs} og Svarteper. To like kort legges ned. Trekk ett kort fra den til høyre for deg. Blir du tom for kort, er du ferdig. Den som sitter igjen med Svarteper, taper."
rules_svarteper_allowed: "Trekk ett kort fra den til høyre for deg."
rules_svarteper_tactics: "Her er det bare flaks. Men ikke røp at du har Svarteper!"
rules_svarteper_odd_card: "Svarteper er det eneste kortet uten make. Ingen vil ha ham."
