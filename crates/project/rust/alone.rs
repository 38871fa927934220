/// Names the function that is the whole game. It starts with the first level entered.
#[macro_export]
macro_rules! main {
    ($play:path) => {
        #[doc(hidden)]
        #[cfg_attr(target_arch = "msp430", unsafe(export_name = "game_main"))]
        pub extern "C" fn beamsmith_main() -> ! {
            $play();
            #[allow(unreachable_code)]
            loop {
                $crate::show_picture();
            }
        }
    };
}
