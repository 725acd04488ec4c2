# House values: what someone in the cast is best at, and a starship skill that they may have.
- {id: medic, best: mental}
- {id: scientist, best: mental, skills: [astro, electronics]}
- {id: authority, best: social, skills: [leader]}
- {id: diplomat, best: social}
- {id: officer, best: physical, skills: [leader, helm, gunnery]}
- {id: trader, best: social, skills: [helm, electronics]}
- {id: criminal, best: physical, skills: [helm, electronics, gunnery]}
- {id: worker, best: physical, skills: [mechanics, engineer]}
- {id: local, best: social}
