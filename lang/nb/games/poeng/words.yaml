name: Poengblokk
