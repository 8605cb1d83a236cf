name: Hopp i havet
reserves_its_words: true
