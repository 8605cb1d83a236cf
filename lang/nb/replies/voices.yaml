# Learning a person's voice, and keeping or forgetting it.

voice_damaged: "Det jeg hadde lært om en stemme, var skadet. Jeg lærer den på nytt."
voice_unreadable: "Jeg får ikke lest det jeg hadde lært om en stemme."
voice_not_stored: "Jeg får ikke lagret det jeg har lært om en stemme."
voice_not_deleted: "Jeg får ikke slettet stemmen fra disken."
