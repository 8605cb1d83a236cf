fish_sea: "Havet: {count} kort"
fish_draw: Trekk et kort fra havet
fish_books: "Har lagt ned {ranks}."
