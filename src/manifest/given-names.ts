import { z } from "zod";

const givenProperty = z.object({
  name: z.string().optional(),
  csharpName: z.string().optional(),
  typeName: z.string().optional(),
  reason: z.string().optional(),
});

const givenEntity = z.object({
  module: z.string(),
  name: z.string(),
  reason: z.string().optional(),
  /** The whole tokens that it had before. */
  aliases: z.array(z.string()).optional(),
  /** Renamed properties, by their dotted Terraform path. */
  properties: z.record(z.string(), givenProperty).optional(),
  /** The attributes that its ID is made of. */
  id: z.array(z.string()).optional(),
});

/** The names that users' programs and stacks may already hold, by Terraform name. */
export const givenNamesSchema = z.object({
  /** The Pulumi package that they were given in. */
  package: z.string(),
  resources: z.record(z.string(), givenEntity),
  dataSources: z.record(z.string(), givenEntity),
  config: z.record(z.string(), givenProperty),
});

export type GivenNames = z.infer<typeof givenNamesSchema>;
