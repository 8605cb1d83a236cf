name: Agurk
reserves_its_words: true
