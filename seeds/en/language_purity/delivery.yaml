- id: pickup-point-is-full
  origin: model-translated
  content: |-
    Shipment status: "Out for delivery". Your package was going to be left at the corner pharmacy on Tuesday, but that pickup point is full. We will leave it at the bookstore on the square, at the front counter. You can collect it on Friday, when the status changes to "Ready for pickup". Bring your receipt.
  question: At which shop and on which day can the package be collected?
  terms:
    bookshop: [bookstore, bookshop, book store, book shop, bookseller]
    pharmacy: [pharmacy, drugstore, chemist]
  reply: The package can be collected at the bookstore on Friday.
  source_hash: b2216a722593
  text_hash: 379d07e944fd
