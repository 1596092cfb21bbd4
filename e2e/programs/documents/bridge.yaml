formatVersion: 1
name: notes
repository: github.com/acme/pulumi-notes
resources:
  notes_note:
    properties:
      note: { document: { format: yaml, schema: schemas/plan.schema.json } }
      rule.filter_json: { document: { format: json } }
  notes_label:
    properties:
      note: { document: { format: json, schema: schemas/plan.schema.json } }
      rule.filter_json: { name: filter, document: { format: json, schema: schemas/plan.schema.json } }
dataSources:
  notes_echo:
    properties:
      note: { document: { format: json, schema: schemas/plan.schema.json } }
      rule.filter_json: { document: { format: json } }
