package example;

import com.acme.pond.Fish;
import com.acme.pond.FishArgs;
import com.pulumi.Pulumi;

public class App {
    public static void main(String[] args) {
        Pulumi.run(context -> {
            var example = new Fish("example", FishArgs.builder()
                .species("example")
                .build());

            context.export("id", example.id());
        });
    }
}
