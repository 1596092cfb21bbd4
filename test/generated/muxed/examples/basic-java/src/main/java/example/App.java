package example;

import com.acme.zoo.Animal;
import com.acme.zoo.AnimalArgs;
import com.pulumi.Pulumi;

public class App {
    public static void main(String[] args) {
        Pulumi.run(context -> {
            var example = new Animal("example", AnimalArgs.builder()
                .animal("otter")
                .build());

            context.export("id", example.id());
        });
    }
}
