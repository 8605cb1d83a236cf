name: Vri åtter
suits_matter: true
# Cards are played in the same words, so what was learned of that game's phrases holds here too.
talks_like: agurk
