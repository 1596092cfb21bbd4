import * as barn from "@acme/barn";

const example = new barn.Stall("example", {
    bedding: "straw",
});

export const id = example.id;
