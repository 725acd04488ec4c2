// Paper gets every handout, including those still folded on screen.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details:not([open])");
  for (const handout of folded) handout.open = true;
  const refold = () => folded.forEach((handout) => (handout.open = false));
  addEventListener("afterprint", refold, { once: true });
});
