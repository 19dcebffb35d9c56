"""Reading the labels of a classification task in an answer."""
