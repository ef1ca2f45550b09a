from demine.cli import main

main()
