package org.fringelab.experiment.run.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.SerializationUtils;
import org.fringelab.domain.grid.Diagonal;
import org.fringelab.domain.grid.Movement;
import org.fringelab.domain.grid.Terrain;
import org.fringelab.files.Location;
import org.junit.jupiter.api.Test;

class OrderStreamTest {
    @Test
    void recordsArriveWithAllTheirParts() throws IOException {
        var movement = new Movement(16, Diagonal.parse("1.5"), true, Terrain.parse("S=3,T=0.5"));
        Object order = List.of(movement, new Location("maps.zip", "/a.map"), movement);
        var pipe = new ByteArrayOutputStream();
        try (var orders = new OrderStream(pipe)) {
            orders.writeObject(order);
        }
        Object received = SerializationUtils.deserialize(pipe.toByteArray());
        assertThat(received).isEqualTo(order);
    }
}
