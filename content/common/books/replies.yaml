answer_on_the_page: It is on the game master's page.
nothing_in_the_book: I found nothing on that in the book.
quoted: "The book says: {text}"
quoted_from_page: "Page {page}: {text}"
quoted_under: "Under {heading}: {text}"
look_up_what: Say "look up", and then the question.
no_book: I have no rulebook yet. Add one on the game master's page.
no_book_in_use: No rulebook is in use. Choose one on the game master's page.
look_up_failed: I could not search the book. The terminal or the log says why.
no_such_passage: There is no such passage. Look something up first.
book_is_private: That book has not been opened to the table.
no_such_book: There is no such book.
