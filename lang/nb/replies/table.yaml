# What is said in every game. A list is a choice of wordings.
# `{you}` is «du» or «dere»; a person is «du» when alone at the table, and else named.
# Keep sentences to 12 words, names included, or give child.yaml a shorter wording.

turn: "Det er {player:genitive} tur."
your_turn: ["Så er det din tur.", "Nå er det din tur.", "Det er din tur."]
dealer: "{dealer} deler ut."
next_round: "Runde {round}. {dealer} deler ut."
next_round_of: "Runde {round} av {rounds}. {dealer} deler ut."
hand: "Du har {hand}."
hand_goes_on: "Og så {hand}."
hand_count: "Du har {counted}."
hand_lacks_suit: "Du har ingen {suit}."
drew: "Du trakk {card}."
you_may_play: "Det kan du. Vil du legge {rank:the}?"
hand_empty: "Du har ingen kort igjen."
for_your_eyes: "Dette er bare til {player:name}."
list: "{clauses}."
has: "{player} har {amount}"
has_too: "{player} {amount:bare}"
holds: "{player} har {cards}."
score: "{player} har {amount}."
nobody_has_points: "Ingen har poeng."
score_of_the_rest: "Resten har {amount}."
score_out: "{player} er ute."
leads: "{player} leder."
level_score: "Det står likt."
try_again: ["Prøv igjen.", "Prøv en gang til."]
screen_reader: "Start meg med kortspill --plain. Da skriver jeg alt med ord, uten tegninger."
wait_for_turn: "Vent litt. Det er {player:genitive} tur."
wait_for_answer: "Vent litt. {player:name} må svare først."
too_late: "Det kom for sent. Spillet har gått videre."
not_now: "Det passer ikke akkurat nå."
no_game: "Vi har ikke begynt ennå."
game_is_over: "Spillet er ferdig."
understood: ["Greit.", "Den er grei."]
go_on: ["Da spiller vi videre.", "Da fortsetter vi."]
nothing_to_repeat: "Jeg har ikke sagt noe ennå."
not_understood: ["Det skjønte jeg ikke.", "Det forsto jeg ikke. Jeg kan bare snakke om kortspill."]
help_is_there: "Si «hjelp» for å høre hva du kan si."
too_long: "Det var for langt. Jeg leser høyst {limit} tegn om gangen."
help: "Du kan for eksempel si {examples:or quoted}."
help_set_up: "Dere kan også si hvem som spiller, som «vi er mamma og pappa». Med «barnemodus» kan de minste være med."

winner: ["{winner} vant! Gratulerer!", "{winner} vant! Godt spilt!"]
computer_won: ["{winner} vant denne gangen.", "Denne gangen vant {winner}."]
winners: "Det ble uavgjort! {winners} deler seieren."
all_others_won: "{winners} vant!"
everybody_won: "Det ble uavgjort! Da deler dere seieren."
play_again: ["Vil {you} spille en gang til?", "Skal vi ta et spill til?"]
not_again: "Takk for spillet! Si «nytt spill» eller «avslutt» når {you} vil."
tally_so_far: "Seire så langt: {wins}."
tally_entry: "{name} {wins}"
tally_empty: "Ingen har vunnet ennå."

review_later: "Det kan jeg si når spillet er ferdig."
review_flawless: "Jeg fant ingen trekk jeg ville gjort bedre. Godt spilt!"
review_round: "Det viktigste trekket kom i runde {round}."

did_you_say: "Sa du «{text}»?"
did_you_ask: "Sa du {rank:plural}?"
did_you_ask_whom: "Spurte du {target} om {rank:plural}?"
did_you_play: "Vil du legge {rank:the}?"
did_you_play_card: "Vil du legge {card}?"
did_you_turn: "Vil du legge {card} og vri til {suit}?"
mended_ask: "Å, {rank:plural}."
mended_play: "Å, {rank:the}."
mended_player: "Å, {name}."
mended: "Å, da retter jeg det."
first_move_stands: "Da gjelder det du sa først."
say_it_again: "Si det en gang til, er du snill."
shall_i_help: "Skal jeg hjelpe deg?"
shall_i_choose: "Skal jeg velge?"
i_choose: "Da velger jeg."

confirm_quit: "Vil {you} avslutte?"
goodbye: ["Takk for nå! Ha det bra.", "Takk for i dag! Ha det bra."]
goodbye_saved: "Spillet er lagret til neste gang. Ha det bra!"
paused: "Da tar vi en pause. Si «fortsett» når {you} er klar{plural_e}."
paused_by_silence: "Det ble så stille. Vi tar en pause. Si «ja» for å spille videre."
still_paused: "Vi har pause. Si «fortsett» for å spille videre."
shuffled_again: "Jeg har stokket kortene som er igjen."
nothing_to_undo: "Det er ingenting å angre."
child_has_undone: "Du kan bare angre ett trekk."
redone: "Da gjelder det likevel."
nothing_to_redo: "Det er ingenting å gjøre om."
offer_skip: "Nå er det bare datamaskinen igjen. Vil {you} hoppe til slutten?"
cannot_skip: "Det går ikke så lenge {you} er med i spillet."
slower: "Da snakker jeg saktere."
faster: "Da snakker jeg fortere."
slowest: "Saktere enn dette kan jeg ikke snakke."
fastest: "Fortere enn dette kan jeg ikke snakke."

# Said to a child, once, when it first matters.
lesson_choices: "Si «vet ikke», så hjelper jeg."

# What a player can say to answer the table.
say_yes: "Ja"
say_no: "Nei"
say_game: "{game:game}"
say_back: "{name} er tilbake"
say_resume: "Fortsett"
