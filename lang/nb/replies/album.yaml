# Praise, stickers, opponents and last time. Unasked, it is said only where a child plays.
# Each game has a `praise_` for each of its good moments.

praise_playing: ["Du spilte helt til slutt!", "Du var med hele veien!"]
too_quick: "Det gikk så fort at du ikke rakk å spille."

new_sticker: "Klistremerke: {sticker}!"
new_sticker_for: "{player} får et klistremerke: {sticker}!"
album: "{player} har {count:stickers}."
album_is_empty: "Det første kommer når et spill er ferdig."
album_entry: "{sticker} for {reason}."
album_lacks: "Der er det plass til {sticker}, for {reason}."
album_more: "Vil du høre flere?"
album_of_whom: "Hvem sine? Si «vis klistremerkene til {name}»."
no_album: "Klistremerker får de som har barneplass."

remark: "{name}: {words}"
opponents: "Du kan spille mot {names:or}. Si «jeg vil spille mot {name}»."

no_last_time: "Jeg husker ingen spill fra før."
hello_again: "Hei igjen, {names}!"
last_time_won: "Sist vant {winners} i {game:game}."
last_time_played: "Sist spilte vi {game:game}."
