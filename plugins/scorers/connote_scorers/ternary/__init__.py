"""Santos, Ramos and Marques's propagation of three labels over a dictionary."""
