import * as z from "zod";
import { nameStyleSchema } from "./manifest.js";

const givenProperty = z.object({
  name: z.string().optional(),
  csharpName: z.string().optional(),
  typeName: z.string().optional(),
  /** The dotted Terraform path of the property whose nested type it shares. */
  sameAs: z.string().optional(),
  /** The name of its enum, and each value that it has had with that of its member. */
  enum: z.object({ name: z.string(), members: z.array(z.tuple([z.string(), z.string()])) }).optional(),
  reason: z.string().optional(),
});

/** The name that the bridge had for each attribute when it was first seen, by dotted Terraform path. */
const plainNames = z.record(z.string(), z.string());

const givenEntity = z.object({
  module: z.string(),
  name: z.string(),
  reason: z.string().optional(),
  /** The whole tokens that it had before. */
  aliases: z.array(z.string()).optional(),
  /** Renamed properties, by their dotted Terraform path. */
  properties: z.record(z.string(), givenProperty).optional(),
  plainNames: plainNames.optional(),
  /** The attributes that its ID is made of. None stands for the placeholder. */
  id: z.array(z.string()).optional(),
  autonamed: z.boolean().optional(),
  /** How its made-up names follow the upstream's rule. Without it, they are the bridge's usual ones. */
  nameStyle: z.object(nameStyleSchema.shape).optional(),
  /** What bridge.yaml decided, and is decided anew once bridge.yaml no longer does. */
  overridden: z.array(z.enum(["name", "module", "id"])).optional(),
});

/** The names that users' programs and stacks may already hold, by Terraform name. */
export const givenNamesSchema = z.object({
  /** The Pulumi package that they were given in. */
  package: z.string(),
  /** The prefix that was left out of them. */
  prefix: z.string().optional(),
  resources: z.record(z.string(), givenEntity),
  dataSources: z.record(z.string(), givenEntity),
  functions: z.record(z.string(), givenEntity).optional(),
  config: z.record(z.string(), givenProperty),
  plainConfigNames: plainNames.optional(),
});

export type GivenNames = z.infer<typeof givenNamesSchema>;
export type GivenEntity = z.infer<typeof givenEntity>;
export type GivenProperty = z.infer<typeof givenProperty>;
