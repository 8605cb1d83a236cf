name: Agurk
