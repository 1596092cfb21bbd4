import * as pulumi from "@pulumi/pulumi";
import * as shop from "..";

const shelf = new shop.Shelf("shelf", {
  aisleId: shop.greeting,
  odd: shop.ShelfOdd.Value3d,
  side: "left",
  colours: [shop.ShelfColour.Red, "blue"],
  boards: [{ finish: shop.ShelfBoardFinish.Matt }],
});

export const outputs: pulumi.Output<string | undefined>[] = [shelf.odd, shelf.boards.apply((all) => all?.[0].finish)];
