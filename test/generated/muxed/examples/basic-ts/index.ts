import * as zoo from "@acme/zoo";

const example = new zoo.Animal("example", {
    animal: "otter",
});

export const id = example.id;
