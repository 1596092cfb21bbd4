using System.Collections.Generic;
using Pulumi;

return await Deployment.RunAsync(() =>
{
    var example = new Acme.Zoo.Animal("example", new()
    {
        AnimalValue = "otter",
    });

    return new Dictionary<string, object?> { ["id"] = example.Id };
});
