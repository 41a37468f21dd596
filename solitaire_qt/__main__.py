from solitaire_qt.app import main

raise SystemExit(main())
