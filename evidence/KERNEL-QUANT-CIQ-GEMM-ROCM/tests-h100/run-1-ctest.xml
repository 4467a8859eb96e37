<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="(empty)"
	tests="20"
	failures="0"
	disabled="0"
	skipped="0"
	hostname=""
	time="8"
	timestamp="2026-12-25T12:27:44"
	>
	<testcase name="arguments" classname="arguments" time="0.0123212" status="run">
		<properties/>
		<system-out>ok   K = 300 is not a positive multiple of 256
ok   K = 0 is not a positive multiple of 256
ok   M = -1 and N = 1 must not be negative
ok   format 13 is neither Q4_K nor Q6_K
ok   too large: M * K and M * N may each be 2^32 at most, and N 2^24
ok   a buffer is null
ok   the weights, the activations and the workspace must start on a 16-byte boundary
ok   the workspace has 41343 bytes, and needs 41344
ok   an empty product
ok   an empty product
</system-out>
	</testcase>
	<testcase name="Q4_K-lanes" classname="Q4_K-lanes" time="3.99528" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=37 K=768, error 6.7e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=9 K=2304, error 7.4e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=11 K=17408, error 2.0e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=5 K=18688, error 2.0e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=3 K=41216, error 9.8e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=259 K=256, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=5121 K=17408, error 5.6e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=4099 K=2304, error 1.3e-07
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 0&gt;
ok   M=1 N=150001 K=256, error 1.4e-07
</system-out>
	</testcase>
	<testcase name="Q6_K-lanes-dp4a" classname="Q6_K-lanes-dp4a" time="4.68376" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=1 N=1 K=256, error 9.0e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=1 N=37 K=768, error 8.3e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=2 N=9 K=2304, error 2.5e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=1 N=11 K=17408, error 8.3e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=2 N=5 K=18688, error 8.8e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=2 N=3 K=41216, error 5.4e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=1 N=259 K=256, error 2.1e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=1 N=5121 K=17408, error 2.5e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=2 N=4099 K=2304, error 5.2e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 4&gt;
ok   M=2 N=150001 K=256, error 4.7e-08
</system-out>
	</testcase>
	<testcase name="Q6_K-lanes-scalar" classname="Q6_K-lanes-scalar" time="4.51702" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=1 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=1 N=37 K=768, error 4.6e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=2 N=9 K=2304, error 2.5e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=1 N=11 K=17408, error 1.3e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=2 N=5 K=18688, error 8.8e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=2 N=3 K=41216, error 5.4e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=1 N=259 K=256, error 9.2e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=1 N=5121 K=17408, error 2.5e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=2 N=4099 K=2304, error 9.4e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 2&gt;
ok   M=2 N=150001 K=256, error 1.0e-07
</system-out>
	</testcase>
	<testcase name="Q6_K-small-private" classname="Q6_K-small-private" time="4.56618" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=37 K=768, error 4.6e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=9 K=2304, error 2.5e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=11 K=17408, error 1.3e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=5 K=18688, error 8.8e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=3 K=41216, error 5.4e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=259 K=256, error 9.2e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=5121 K=17408, error 2.5e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=4099 K=2304, error 9.4e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=150001 K=256, error 1.0e-07
</system-out>
	</testcase>
	<testcase name="Q6_K-small-private-over-scalar" classname="Q6_K-small-private-over-scalar" time="4.59896" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=37 K=768, error 4.6e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=9 K=2304, error 2.5e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=11 K=17408, error 1.3e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=5 K=18688, error 8.8e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=3 K=41216, error 5.4e-09
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=259 K=256, error 9.2e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=1 N=5121 K=17408, error 2.5e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=4099 K=2304, error 9.4e-08
kernel: QuantizeQ8K + KQuantGemmK&lt;float, 3&gt;
ok   M=2 N=150001 K=256, error 1.0e-07
</system-out>
	</testcase>
	<testcase name="Q4_K-cooperative" classname="Q4_K-cooperative" time="4.03929" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=37 K=768, error 9.5e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=9 K=2304, error 7.4e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=11 K=17408, error 1.8e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=5 K=18688, error 2.3e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=3 K=41216, error 9.7e-09
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=259 K=256, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=5121 K=17408, error 7.5e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=4099 K=2304, error 1.3e-07
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=150001 K=256, error 1.5e-07
</system-out>
	</testcase>
	<testcase name="Q4_K-cooperative-no-overlap" classname="Q4_K-cooperative-no-overlap" time="4.07945" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=37 K=768, error 9.5e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=9 K=2304, error 7.4e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=11 K=17408, error 1.8e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=5 K=18688, error 2.3e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=3 K=41216, error 9.7e-09
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=259 K=256, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=5121 K=17408, error 7.5e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=4099 K=2304, error 1.3e-07
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ4K&gt;
ok   M=1 N=150001 K=256, error 1.5e-07
</system-out>
	</testcase>
	<testcase name="Q4_K-shared" classname="Q4_K-shared" time="3.84292" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=3 N=1 K=256, error 8.3e-09
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=16 N=16 K=512, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=17 N=37 K=768, error 9.6e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=50 N=99 K=768, error 8.9e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=9 N=19 K=2816, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=131 N=35 K=256, error 9.5e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;48, 64, 16, 16, 6, 2&gt; &gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;96, 128, 32, 32, 4, 1&gt; &gt;
ok   M=127 N=12289 K=768, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;32, 64, 16, 16, 4, 2&gt; &gt;
ok   M=125 N=2047 K=6144, error 8.2e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;48, 64, 16, 16, 6, 2&gt; &gt;
ok   M=515 N=1030 K=1280, error 1.0e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;32, 32, 16, 16, 4, 1&gt; &gt;
ok   M=31 N=4100 K=1792, error 1.6e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=33 N=300 K=17408, error 1.4e-07
</system-out>
	</testcase>
	<testcase name="Q4_K-shared-no-overlap" classname="Q4_K-shared-no-overlap" time="3.8115" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=3 N=1 K=256, error 8.3e-09
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=16 N=16 K=512, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=17 N=37 K=768, error 9.6e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=50 N=99 K=768, error 8.9e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=9 N=19 K=2816, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=131 N=35 K=256, error 9.5e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;48, 64, 16, 16, 6, 2&gt; &gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;96, 128, 32, 32, 4, 1&gt; &gt;
ok   M=127 N=12289 K=768, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;32, 64, 16, 16, 4, 2&gt; &gt;
ok   M=125 N=2047 K=6144, error 8.2e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;48, 64, 16, 16, 6, 2&gt; &gt;
ok   M=515 N=1030 K=1280, error 1.0e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;32, 32, 16, 16, 4, 1&gt; &gt;
ok   M=31 N=4100 K=1792, error 1.6e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ4K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=33 N=300 K=17408, error 1.4e-07
</system-out>
	</testcase>
	<testcase name="Q4_K-4-warp" classname="Q4_K-4-warp" time="3.71031" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=3 N=1 K=256, error 8.3e-09
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=16 N=16 K=512, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=17 N=37 K=768, error 9.6e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=50 N=99 K=768, error 8.9e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=9 N=19 K=2816, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=131 N=35 K=256, error 9.5e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=127 N=12289 K=768, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=125 N=2047 K=6144, error 8.2e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=515 N=1030 K=1280, error 1.0e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=31 N=4100 K=1792, error 1.6e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 4&gt;
ok   M=33 N=300 K=17408, error 1.4e-07
</system-out>
	</testcase>
	<testcase name="Q4_K-8-warp" classname="Q4_K-8-warp" time="3.86594" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=3 N=1 K=256, error 8.3e-09
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=16 N=16 K=512, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=17 N=37 K=768, error 9.6e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=50 N=99 K=768, error 8.9e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=9 N=19 K=2816, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=131 N=35 K=256, error 9.5e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=127 N=12289 K=768, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=125 N=2047 K=6144, error 8.2e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=515 N=1030 K=1280, error 1.0e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=31 N=4100 K=1792, error 1.6e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=33 N=300 K=17408, error 1.4e-07
</system-out>
	</testcase>
	<testcase name="Q4_K-8-warp-over-4" classname="Q4_K-8-warp-over-4" time="3.95339" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=3 N=1 K=256, error 8.3e-09
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=16 N=16 K=512, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=17 N=37 K=768, error 9.6e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=50 N=99 K=768, error 8.9e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=9 N=19 K=2816, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=131 N=35 K=256, error 9.5e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=127 N=12289 K=768, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=125 N=2047 K=6144, error 8.2e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=515 N=1030 K=1280, error 1.0e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=31 N=4100 K=1792, error 1.6e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ4K&lt;float, 8&gt;
ok   M=33 N=300 K=17408, error 1.4e-07
</system-out>
	</testcase>
	<testcase name="Q6_K-cooperative" classname="Q6_K-cooperative" time="4.57134" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=1 K=256, error 9.0e-09
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=37 K=768, error 1.3e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=9 K=2304, error 5.7e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=11 K=17408, error 1.9e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=5 K=18688, error 2.6e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=3 K=41216, error 1.9e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=259 K=256, error 2.1e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=5121 K=17408, error 6.7e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=4099 K=2304, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=150001 K=256, error 4.2e-08
</system-out>
	</testcase>
	<testcase name="Q6_K-cooperative-no-overlap" classname="Q6_K-cooperative-no-overlap" time="4.49654" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=1 K=256, error 9.0e-09
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=37 K=768, error 1.3e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=9 K=2304, error 5.7e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=11 K=17408, error 1.9e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=5 K=18688, error 2.6e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=3 K=41216, error 1.9e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=259 K=256, error 2.1e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=1 N=5121 K=17408, error 6.7e-08
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=4099 K=2304, error 1.1e-07
kernel: QuantizeQ8K + KQuantGemmKCoop&lt;float, BlockQ6K&gt;
ok   M=2 N=150001 K=256, error 4.2e-08
</system-out>
	</testcase>
	<testcase name="Q6_K-shared" classname="Q6_K-shared" time="3.89224" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=3 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=16 N=16 K=512, error 4.8e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=17 N=37 K=768, error 5.9e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=50 N=99 K=768, error 6.6e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=9 N=19 K=2816, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=131 N=35 K=256, error 2.8e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;48, 64, 16, 16, 6, 2&gt; &gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;96, 128, 32, 32, 4, 1&gt; &gt;
ok   M=127 N=12289 K=768, error 7.7e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;32, 64, 16, 16, 4, 2&gt; &gt;
ok   M=125 N=2047 K=6144, error 7.8e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;48, 64, 16, 16, 6, 2&gt; &gt;
ok   M=515 N=1030 K=1280, error 8.5e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;32, 32, 16, 16, 4, 1&gt; &gt;
ok   M=31 N=4100 K=1792, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=33 N=300 K=17408, error 1.2e-07
</system-out>
	</testcase>
	<testcase name="Q6_K-shared-no-overlap" classname="Q6_K-shared-no-overlap" time="3.88577" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=3 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=16 N=16 K=512, error 4.8e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=17 N=37 K=768, error 5.9e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=50 N=99 K=768, error 6.6e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=9 N=19 K=2816, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=131 N=35 K=256, error 2.8e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;48, 64, 16, 16, 6, 2&gt; &gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;96, 128, 32, 32, 4, 1&gt; &gt;
ok   M=127 N=12289 K=768, error 7.7e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;32, 64, 16, 16, 4, 2&gt; &gt;
ok   M=125 N=2047 K=6144, error 7.8e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;48, 64, 16, 16, 6, 2&gt; &gt;
ok   M=515 N=1030 K=1280, error 8.5e-08
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;32, 32, 16, 16, 4, 1&gt; &gt;
ok   M=31 N=4100 K=1792, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKShared&lt;float, BlockQ6K, Tiling&lt;16, 8, 16, 8, 2, 3&gt; &gt;
ok   M=33 N=300 K=17408, error 1.2e-07
</system-out>
	</testcase>
	<testcase name="Q6_K-4-warp" classname="Q6_K-4-warp" time="3.57194" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=3 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=16 N=16 K=512, error 4.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=17 N=37 K=768, error 5.9e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=50 N=99 K=768, error 6.6e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=9 N=19 K=2816, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=131 N=35 K=256, error 2.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=127 N=12289 K=768, error 7.7e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=125 N=2047 K=6144, error 7.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=515 N=1030 K=1280, error 8.5e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=31 N=4100 K=1792, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 4&gt;
ok   M=33 N=300 K=17408, error 1.2e-07
</system-out>
	</testcase>
	<testcase name="Q6_K-8-warp" classname="Q6_K-8-warp" time="3.58361" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=3 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=16 N=16 K=512, error 4.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=17 N=37 K=768, error 5.9e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=50 N=99 K=768, error 6.6e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=9 N=19 K=2816, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=131 N=35 K=256, error 2.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=127 N=12289 K=768, error 7.7e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=125 N=2047 K=6144, error 7.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=515 N=1030 K=1280, error 8.5e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=31 N=4100 K=1792, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=33 N=300 K=17408, error 1.2e-07
</system-out>
	</testcase>
	<testcase name="Q6_K-8-warp-over-4" classname="Q6_K-8-warp-over-4" time="3.51814" status="run">
		<properties/>
		<system-out>kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=3 N=1 K=256, error 3.7e-09
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=16 N=16 K=512, error 4.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=17 N=37 K=768, error 5.9e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=50 N=99 K=768, error 6.6e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=9 N=19 K=2816, error 7.1e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=131 N=35 K=256, error 2.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=128 N=3071 K=2304, error 1.4e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=127 N=12289 K=768, error 7.7e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=125 N=2047 K=6144, error 7.8e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=515 N=1030 K=1280, error 8.5e-08
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=31 N=4100 K=1792, error 1.2e-07
kernel: QuantizeQ8K + KQuantGemmKWmmaQ6K&lt;float, 8&gt;
ok   M=33 N=300 K=17408, error 1.2e-07
</system-out>
	</testcase>
</testsuite>
