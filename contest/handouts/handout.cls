% The document class that the statement and the editorial share.
\ProvidesClass{handout}
\LoadClass[11pt,a4paper]{article}
\RequirePackage[T1]{fontenc}
\RequirePackage{lmodern,amsmath,fancyvrb,parskip}
\RequirePackage[margin=2cm]{geometry}
\input{settings.tex} % build-handouts writes this file, with the title and the limits.
\pagestyle{empty}
\renewcommand{\section}{\@startsection{section}{1}{0pt}{1.2ex}{0.1ex}{\large\bfseries}}
\newcommand{\heading}[2]{\begin{center}{\LARGE\bfseries #1}\\[1ex]#2\end{center}}
