see_the_page: If the book tells, it is on the game master's page.
nothing_in_the_book: I found nothing on that.
quoted: "{text}"
quoted_from_notes: "Noted: {text}"
look_up_what: Say "look up", and then the question.
no_book: I have nothing to read on that, and no rulebook yet.
no_book_in_use: I have nothing to read on that. No rulebook is in use.
look_up_failed: I could not search. The terminal or the log says why.
no_such_passage: There is no such passage to read out.
no_more_to_read: There is no more to read out.
no_such_book: There is no such book.
