# How each bites is a house value.
- {id: eps, name: Badly Configured EPS Grid, text: "On a miss, a conduit may blow far from the cause."}
- {id: tensions, name: Racial Tensions, text: "On a miss, an old grievance between shipmates may surface."}
- {id: supplies, name: Notoriously Short on Supplies, text: "On a miss, the thing that they need may have run out."}
- {id: observers, name: Outside Observers, text: "On a miss, a guest may have seen it all, and be taking notes."}
