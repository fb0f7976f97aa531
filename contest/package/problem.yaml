name: Enigmatic Game
uuid: 1514f5be-dafb-4588-adc7-e453ad46d94f
source: TheForces Round 41, problem F (Codeforces gym 105805)
license: unknown
limits:
  memory: 256
