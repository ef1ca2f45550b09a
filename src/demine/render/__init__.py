"""Drawing for terminals, notebooks and plots. Import the module that you need: some are slow."""
