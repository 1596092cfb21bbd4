import * as z from "zod";
import { manifestSchema } from "./manifest.js";

/** What is remembered of a provider that was bridged by hand. Its own Go code goes on deciding what it decided. */
export const adoptionSchema = z.object({
  /** The Go package and the file under provider/ that hold its Provider function. */
  package: z.string().regex(/^[\p{L}_][\p{L}\p{N}_]*$/u),
  file: z.string(),
  /** What its code said when it was adopted. Only a later change in bridge.yaml overrides that code. */
  settings: manifestSchema.pick({
    name: true,
    repository: true,
    displayName: true,
    description: true,
    publisher: true,
    license: true,
    packages: true,
    keywords: true,
    category: true,
    logo: true,
  }),
  /** The Terraform names that it had. */
  resources: z.array(z.string()),
  dataSources: z.array(z.string()),
  functions: z.array(z.string()).optional(),
});

export type Adoption = z.infer<typeof adoptionSchema>;
